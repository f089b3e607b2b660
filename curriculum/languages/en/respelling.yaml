# How the coach writes sounds for a reader of English.
# Model-written. docs/languages.md explains each key.

spellings: {
  β: b, ɡ: g, ɣ: g, ɹ: r, ɾ: r, ɫ: l, ɭ: l, ŋ: n, tʃ: ch, ʃ: sh, ɕ: sh, ʲ: y, j: y, ʝ: y, ʔ: t,
  ð: d, θ: th, x: h, ɲ: ny, ʎ: ly, ʒ: zh, dʒ: j, a: ah, ɑ: ah, æ: a, ɐ: uh, ʌ: uh, ə: uh, ɚ: er,
  ɜ: ur, e: eh, ɛ: eh, i: ee, ɪ: ih, ᵻ: ih, ɨ: ih, y: ih, o: oh, ɔ: aw, ɵ: oh, u: oo, ʊ: oo,
  aɪ: eye, ɑj: eye, aj: eye, eɪ: ay, oɪ: oy, ɔɪ: oy, aʊ: ow, ɐʊ: ow, oʊ: oh, uj: wee
}
mends: [['(?<=.)eye', ai]]
