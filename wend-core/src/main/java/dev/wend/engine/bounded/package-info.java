/**
 * Best-first methods in bounded memory. They forget subtrees and remember their values, which
 * neither the best-first nor the depth-first loop can express.
 */
package dev.wend.engine.bounded;
