/** Instances of a problem whose optimal solutions lie at chosen depths. */
package dev.wend.lab.sample;
