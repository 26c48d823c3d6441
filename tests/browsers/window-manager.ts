import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Without a window manager, no window on the virtual screen gets the keyboard. */
export default async function startWindowManager() {
  const openbox = spawn('openbox', ['--startup', 'echo ready'], { stdio: ['ignore', 'pipe', 'inherit'] });
  await once(openbox, 'spawn');
  await once(openbox.stdout, 'data');
  return () => void openbox.kill();
}
