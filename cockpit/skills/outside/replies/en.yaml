# name_mcp_SERVER and name_mcp_SERVER_TOOL, in your own replies, give the words for a server and a tool.
version: 1

phrases:
  do_outside: ask {server} to {tool}
  do_outside_with: ask {server} to {tool}, with {given}
  done_outside: "{server} reports that it is done"
  cause_declined: the service declined when I tried to {action}
