# How the coach writes sounds for a reader of Spanish.
# Model-written. docs/languages.md explains each key.

spellings: {
  β: b, ɡ: g, ɣ: g, ɹ: r, ɾ: r, ɫ: l, ɭ: l, ŋ: n, tʃ: ch, ʃ: sh, ɕ: sh, ʲ: y, j: y, ʝ: y, ʔ: t,
  ð: d, θ: z, h: j, x: j, w: u, ɲ: ñ, ʎ: ll, ʒ: sh, dʒ: dy, z: s, ɑ: a, æ: a, ɐ: a, ʌ: a, ə: e,
  ɚ: er, ɜ: er, ɛ: e, ɪ: i, ᵻ: i, ɨ: i, y: i, ɔ: o, ɵ: o, ʊ: u, aɪ: ai, eɪ: ei, oɪ: oi, ɔɪ: oi,
  aʊ: au, ɐʊ: au, oʊ: ou
}
when_taught: {r: rr}
