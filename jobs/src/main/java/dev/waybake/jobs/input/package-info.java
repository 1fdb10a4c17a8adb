/** What every reader of users' files shares; the readers are in the packages below. */
@NullMarked
package dev.waybake.jobs.input;

import org.jspecify.annotations.NullMarked;
