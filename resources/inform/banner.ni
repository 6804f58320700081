Include (-
[ EnfiladeRelease;
	VM_Describe_Release();
	print " / Inform 7 v", (PrintI6Text) I7_VERSION_NUMBER;
	#Ifdef DEBUG;
	print " / D";
	#Endif;
	new_line;
];
-).

To say the release line: (- EnfiladeRelease(); -).
