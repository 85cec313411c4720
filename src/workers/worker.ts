// Every worker starts here, and loads only the API that it is asked for. With one entry, the APIs share their chunks.
// It imports nothing statically: Safari runs a worker's entry a second time when a chunk imports from it.
const APIS = {
  backup: () => import('./apis/backup'),
  corpus: () => import('./apis/corpus'),
  dictionary: () => import('./apis/dictionary'),
  editor: () => import('./apis/editor'),
  export: () => import('./apis/export'),
  import: () => import('./apis/import'),
  library: () => import('./apis/library'),
  realign: () => import('./apis/realign'),
  review: () => import('./apis/review'),
  saving: () => import('./apis/saving'),
  search: () => import('./apis/search'),
  styles: () => import('./apis/styles'),
  tables: () => import('./apis/tables'),
  tasks: () => import('./apis/tasks'),
};

export type Workers = { [Name in keyof typeof APIS]: Awaited<ReturnType<(typeof APIS)[Name]>>['api'] };

async function serve({ data: name, ports: [port] }: MessageEvent<keyof Workers>): Promise<void> {
  const [{ expose }, { api }] = await Promise.all([import('./transfer'), APIS[name]()]);
  expose(api, port);
}

addEventListener('message', (event) => serve(event).catch(reportError), { once: true });
