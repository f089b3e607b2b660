# A stranger hears one of these for each course, in the language of that course's learners.
# Model-written.

lines:
  which_course: Para aprender {course}, marca {key}.
  which_course_label: Aprender {course}
  driving_which_course: Para aprender {course}, dímelo.
