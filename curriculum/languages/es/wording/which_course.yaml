# A stranger hears one of these for each course, in the language of that course's learners.
# Model-written.

lines:
  which_course: Para aprender {course}, di {course} o marca {key}.
  which_course_label: Aprender {course}
  driving_which_course: Para aprender {course}, di {course}.
