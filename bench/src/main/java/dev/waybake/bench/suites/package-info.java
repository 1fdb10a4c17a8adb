/** What is measured, and against which targets. */
@NullMarked
package dev.waybake.bench.suites;

import org.jspecify.annotations.NullMarked;
