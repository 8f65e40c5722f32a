// What a call takes and gives, worked out from its method and its path's template.
import type { paths } from "#api";

export type Method = "get" | "post" | "delete";

/** The templates that answer to `M`. */
export type Path<M extends Method> = {
  [P in keyof paths]: paths[P][M] extends object ? P : never;
}[keyof paths];

type InPath<Op> = Op extends { parameters: { path: infer Values } } ? Values : unknown;

type InQuery<Op> = Op extends { parameters: infer All extends { query?: unknown } }
  ? Pick<All, "query">
  : never;

type InBody<Op> = Op extends { requestBody: { content: infer Content } }
  ? { body: Content extends { "application/json": infer Json } ? Json : Blob }
  : { body?: never };

type Success<Op> = Op extends { responses: infer All } ? All[keyof All & (200 | 201 | 204)] : never;

/** As `api.js` reads it: HTML as text, and any other file as a blob. */
type Read<Response> = Response extends { content: infer Content }
  ? Content extends { "application/json": infer Json }
    ? Json
    : Content extends { "text/html": string }
      ? string
      : Blob
  : null;

type Call<Op> = (
  request: InPath<Op> & InQuery<Op> & InBody<Op> & { token?: string },
) => Promise<Read<Success<Op>>>;

export type Route<M extends Method, P extends keyof paths> = Call<paths[P][M]>;
