"""Teachers' own material: imports, exports, and the courses as they have amended them."""
