import { createApi } from "./api.js";
import { host } from "./node-host.js";

export { AntecedentError } from "./error.js";
export const { load, analyze, svg, link, score } = createApi(host);
