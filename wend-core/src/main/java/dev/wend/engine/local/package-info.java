/**
 * Local search. One loop tests the state that a walker stands on and lets a rule move it on. The
 * walker follows either a path from the start or a landscape of complete configurations, and hides
 * which from the rules.
 */
package dev.wend.engine.local;
