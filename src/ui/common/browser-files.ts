const KEPT_MS = 60_000;

export function download(fileName: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

export function pickFile(accept: string, onPicked: (file: File) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept });
  input.addEventListener('change', () => input.files?.[0] && onPicked(input.files[0]));
  input.click();
}
