// Not Foundry: the practice table behind Foundry's command line, status and join pages, for trying foundry-host.js.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { startTable } from "../../../../build/table/server.js";

const [text, flag] = [{ type: "string" }, { type: "boolean" }];
const options = { dataPath: text, port: text, world: text, noupnp: flag, noupdate: flag };
const { dataPath, port, world } = parseArgs({ options }).values;
const read = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));

const { generation, build } = read(dirname(process.argv[1]), "package.json").release;
const { system } = read(dataPath, "Data/worlds", world, "world.json");
const license = join(dataPath, "Config/license.json");
const accepted = () => existsSync(license) && read(license).accepted;
/** As in Foundry, a world launches only if the agreement was accepted beforehand. */
const active = Boolean(accepted());

function joinPage(users) {
  const listed = `<select name="userid">${users.map((name) => `<option>${name}</option>`).join("")}</select>`;
  const typed = generation === 14 && build >= 367;
  return `<form onsubmit="location = '/game?user=' + this.elements[0].value; return false">
    ${typed ? '<input name="username"><button type="button" name="join">' : `${listed}<button name="join">`}Join</button></form>`;
}

function front(request, response, users) {
  const answer = (type, body) => response.writeHead(200, { "Content-Type": type }).end(body);
  if (request.url === "/api/status") return answer("application/json", JSON.stringify(active ? { active, world } : {}));
  if (request.url === "/license") {
    if (request.method === "POST") writeFileSync(license, '{ "accepted": true }');
    return answer("text/html", '<form method="post"><button id="sign">Agree</button></form>');
  }
  if (request.url !== "/join") return false;
  if (!accepted()) return response.writeHead(302, { Location: "/license" }).end();
  return answer("text/html", active ? joinPage(users) : "No world is running.");
}

await startTable({ port: Number(port), dist: join(dataPath, "Data/systems", system), generation, bare: true, front });
