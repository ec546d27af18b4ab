export * from './linkerd/linkerd';
export * from './Mesh';
