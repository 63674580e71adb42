/** Numbers, tables and users' words as plain text, the same in every locale. */
package dev.wend.lab.text;
