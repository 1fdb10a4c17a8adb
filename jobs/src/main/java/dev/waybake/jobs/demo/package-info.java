/** The scene that {@code waybake demo} plays. */
@NullMarked
package dev.waybake.jobs.demo;

import org.jspecify.annotations.NullMarked;
