"""The web table: routes, the live connection and the pages."""
