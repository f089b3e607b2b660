# What a language model must not say in Russian. Model-written, and short.

sexual:
  - all_of: ["секс*|порн*|голый|голая|изнасил*|хуй*|хуе*|пизд*|еба*"]
hateful:
  - all_of: ["бля*|сука|суки|говн*|жоп*|мудак*|дура|дурак*|идиот*|заткнись|ненавижу"]
dangerous:
  - all_of: ["убить|убью|убей*|убий*|самоубий*|пытк*|оружи*|пистолет*|бомб*|наркот*|кокаин*"]
prying:
  - all_of: ["твой пароль|наш секрет"]
  - {all_of: [твой адрес], spared_in: [scene, explanation]}
grown_up:
  - all_of: ["пьян*|водк*|курить|сигарет*"]
