"""The routes, a module for each subject.

`SERVER_ROUTES` stand at the root. `TABLE_ROUTES` stand both under /api/tables/ID, for scripts with
a token, and under each page's own address, where its cookie is the token. `PAGE_ROUTES` stand only
there.
"""
