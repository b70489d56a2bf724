version: 1
language: en
profile: profile.yaml
guardrails: guardrails
tools: tools
phrases: phrases
manual: {file: manual.index}
audio: {warm_replies: false}
