// What the game copies arrives a moment after the key or tap that asked for it. Safari, and most
// frames, let a page copy only during such a gesture. There the player is given a button for it.
export function copier(onCopied, onClosed) {
  const dialog = document.getElementById("copy");
  const field = dialog.querySelector("textarea");

  dialog.querySelector(".yes").onclick = () => {
    field.select();
    // Unlike navigator.clipboard, this works in any frame. If not, the text stays, selected.
    if (!document.execCommand("copy")) return;
    dialog.close();
    onCopied();
  };
  dialog.querySelector(".no").onclick = () => dialog.close();
  dialog.onclose = onClosed;

  return async (text) => {
    try {
      await navigator.clipboard.writeText(text);
      onCopied();
    } catch {
      field.value = text;
      dispatchEvent(new Event("blur")); // noVNC lets go of keys, whose release it would now miss
      if (!dialog.open) dialog.showModal();
    }
  };
}
