/** An entry for a chat message's context menu, in this generation's shape. `key` is a text key. */
export function messageMenuEntry(
  key: TextKey,
  iconName: string,
  applies: (message: ChatMessage) => boolean,
  act: (message: ChatMessage) => unknown,
): object {
  const [label, icon] = [`FACANHA.${key}`, `fa-solid fa-${iconName}`];
  const onMessage = (use: (message: ChatMessage) => unknown) => (element: HTMLElement) => {
    const message = game.messages.get(element.dataset.messageId ?? "");
    return Boolean(message && use(message));
  };
  const [visible, run] = [onMessage(applies), onMessage(act)];
  return game.release.generation < 14
    ? { name: label, icon: `<i class="${icon}"></i>`, condition: visible, callback: run }
    : { label, icon, visible, onClick: (_event: Event, element: HTMLElement) => run(element) };
}
