# How the recogniser compares Russian texts by sound. docs/languages.md explains each key.

spelling:
  - ['ё', 'е']
  - ['ъ', '']
  - ['(?<=[жшчщ])ь', '']
  - ['ть?ся', 'ца']
  - ['вств', 'ств']
  - ['б\b', 'п']
  - ['в\b', 'ф']
  - ['г\b', 'к']
  - ['д\b', 'т']
  - ['ж\b', 'ш']
  - ['з\b', 'с']
  - ['о(?=\w)', 'а']
  - ['й', 'J']
endings:
  - [а, у, ы]
  - [ый, ая, ое]
