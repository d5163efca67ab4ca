"""Where images come from and results go: the server, the hot folder and several views."""
