export { a as TrustedPath, c as readConfigFile, l as readSecretFile, u as readUncheckedFile, f as writeSecretFile } from "./node3.js";
