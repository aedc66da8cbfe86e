/** Tests that span several headless bundles. */
package org.sandtable.system.tests;
