"""Every route for teachers' material."""

from app.web.material import exports, roster_pages, word_pages

ROUTERS = (word_pages.router, roster_pages.router, exports.router)
