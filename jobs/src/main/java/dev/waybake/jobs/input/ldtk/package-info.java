/** Projects of the LDtk editor. */
@NullMarked
package dev.waybake.jobs.input.ldtk;

import org.jspecify.annotations.NullMarked;
