declare module "*?movie" {
  const source: import("exitframe/web").MovieSource;
  export default source;
}
