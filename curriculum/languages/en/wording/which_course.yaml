# A stranger hears one of these for each course, in the language of that course's learners.
# Model-written.

lines:
  which_course: To learn {course}, say {course} or press {key}.
  which_course_label: Learn {course}
  driving_which_course: To learn {course}, say {course}.
