/** A message from the core, which puts words of code between backticks. */
export function Message({ text }: { text: string }) {
  return <>{text.split(/`([^`]+)`/).map((piece, index) => (index % 2 === 1 ? <code>{piece}</code> : piece))}</>;
}
