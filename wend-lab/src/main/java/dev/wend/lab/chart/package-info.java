/** Charts of experiments, as SVG and PNG. Only this package loads the chart library and AWT. */
package dev.wend.lab.chart;
