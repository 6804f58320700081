/** What runs in a published web page. The build compiles it to JavaScript, with as much of the engine as it uses. */
@NullMarked
package dev.enfilade.page;

import org.jspecify.annotations.NullMarked;
