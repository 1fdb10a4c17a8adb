/** The config file, and the options that stand in for it. */
@NullMarked
package dev.waybake.jobs.input.config;

import org.jspecify.annotations.NullMarked;
