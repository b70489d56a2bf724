"""Media, navigation and the phone, as each driver has set them up."""
