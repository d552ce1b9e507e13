// Usage: node run.mjs RUNTIME_FOLDER < job.json, where the job is {files: {path: text}, code: text}.
import fs from 'node:fs';
import { pathToFileURL } from 'node:url';

const { loadMicroPython } = await import(pathToFileURL(`${process.argv[2]}/micropython.mjs`));
const { files, code } = JSON.parse(fs.readFileSync(0, 'utf8'));
const micropython = await loadMicroPython({ heapsize: 16 << 20 });
for (const [name, text] of Object.entries(files)) {
  micropython.FS.mkdirTree(`/lib/${name}`.replace(/\/[^/]*$/, ''));
  micropython.FS.writeFile(`/lib/${name}`, text);
}
try {
  micropython.runPython(code);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
