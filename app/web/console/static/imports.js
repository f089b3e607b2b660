// Plays a word where it stands, and refuses a file that is too large before it is sent.

const player = new Audio();

document.addEventListener("click", async (event) => {
  const link = event.target.closest("[data-hear]");
  if (!link) return;
  event.preventDefault();
  player.src = link.href;
  link.ariaBusy = "true";
  try {
    await player.play();
  } catch (error) {
    // The link's own page says why there is no sound.
    if (error.name === "NotSupportedError") location.assign(link.href);
  }
  link.ariaBusy = null;
});

document.addEventListener("change", ({ target }) => {
  const mostBytes = Number(target.dataset.mostBytes);
  if (!mostBytes) return;
  const isTooLarge = target.files[0]?.size > mostBytes;
  target.setCustomValidity(isTooLarge ? `This file is over ${mostBytes / 1e6} MB. Split it.` : "");
  target.reportValidity();
});
