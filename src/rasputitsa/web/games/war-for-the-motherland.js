/** The panels of War for the Motherland, which both editions share. */

export * from "./motherland/panels.js";
