/** Maps that are nothing but a grid: Moving AI, drawn text, CSV and PNG. */
@NullMarked
package dev.waybake.jobs.input.grid;

import org.jspecify.annotations.NullMarked;
