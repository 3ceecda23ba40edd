// Added to SimCord's page.

// Scroll to a new card, which could otherwise stay below the edge of the window.
{
  const timeline = document.querySelector("#channel-timeline");
  const messages = document.querySelector("#channel-message-list");
  const newer = document.querySelector("#history-newer");
  let followed;
  setInterval(() => {
    const newest = messages.lastElementChild;
    if (newest !== followed && newer.hidden && window.simcordPreview.ready) {
      followed = newest;
      timeline.scrollTop = timeline.scrollHeight;
    }
  }, 50);
}

// Suggest values for an empty option, as Discord does. SimCord waits for the first letter.
document.addEventListener("focusin", ({ target }) => {
  if (target.matches(".command-option-input[aria-autocomplete]") && !target.value) {
    target.dispatchEvent(new Event("input"));
  }
});

// Keep the choice of person over a reload. `viewingAs` is set by the server.
{
  const picker = document.querySelector("#viewer-picker");
  picker.parentElement.firstChild.textContent = viewingAs;
  picker.setAttribute("aria-label", viewingAs);
  // Captured on its way down, since SimCord's own listener empties the picker.
  const keep = () => sessionStorage.setItem("viewer", picker.value);
  picker.parentElement.addEventListener("change", keep, { capture: true });
  const restoring = setInterval(() => {
    if (!window.simcordPreview?.ready) return;
    clearInterval(restoring);
    const kept = sessionStorage.getItem("viewer");
    if (kept !== picker.value && [...picker.options].some(({ value }) => value === kept)) {
      picker.value = kept;
      picker.dispatchEvent(new Event("change"));
    }
  }, 20);
}
document.title = "Paukku";

// A card's select forgets its pick once the bot has answered, as in Discord. SimCord would keep
// it, and so never send the same pick twice.
{
  const { outcome } = surfaces, { observe } = selections;
  let answered = false;
  surfaces.outcome = (action) => {
    outcome(action);
    answered = true;
  };
  selections.observe = (...snapshot) => {
    if (answered) {
      answered = false;
      selections.reset();
      queueMicrotask(localRender);
    }
    observe(...snapshot);
  };
}
