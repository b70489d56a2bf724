"""Reads a PDF as a person would: by columns and rows, and without what runs along its margins."""
