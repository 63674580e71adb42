/** The search methods by name, with the options that each takes. */
package dev.wend.catalog.method;
