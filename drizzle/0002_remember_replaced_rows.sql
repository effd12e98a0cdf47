CREATE TABLE "replaced_rows" (
	"import_id" text NOT NULL,
	"fingerprint" text NOT NULL,
	"earlier_fingerprint" text NOT NULL,
	"post_id" text,
	"draft" jsonb,
	CONSTRAINT "replaced_rows_import_id_fingerprint_pk" PRIMARY KEY("import_id","fingerprint")
);
--> statement-breakpoint
ALTER TABLE "replaced_rows" ADD CONSTRAINT "replaced_rows_import_id_imports_id_fk" FOREIGN KEY ("import_id") REFERENCES "public"."imports"("id") ON DELETE no action ON UPDATE no action;