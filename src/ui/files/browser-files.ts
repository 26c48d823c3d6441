const KEPT_MS = 60_000;

export function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

function openFileDialog(accept: string, multiple: boolean, onPicked: (files: File[]) => void): void {
  const input = document.createElement('input');
  Object.assign(input, { type: 'file', accept, multiple, hidden: true });
  input.addEventListener('cancel', () => input.remove());
  input.addEventListener('change', () => {
    input.remove();
    if (input.files?.length) onPicked([...input.files]);
  });
  // WebKit collects an input that is not in the document, even while its dialog is open.
  document.body.append(input);
  input.click();
}

export function pickFile(accept: string, onPicked: (file: File) => void): void {
  openFileDialog(accept, false, ([file]) => onPicked(file!));
}

export function pickFiles(accept: string, onPicked: (files: File[]) => void): void {
  openFileDialog(accept, true, onPicked);
}
