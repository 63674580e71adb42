/** Experiments that set methods and heuristics against each other, on one instance or by depth. */
package dev.wend.lab.study;
