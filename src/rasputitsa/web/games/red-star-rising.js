/** The panels of Red Star Rising, which both editions share. */

export * from "./motherland/panels.js";
