/** The command line: one class for each command. */
@NullMarked
package dev.waybake.jobs.cli;

import org.jspecify.annotations.NullMarked;
