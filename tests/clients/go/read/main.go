// Decodes a file of answers into the generated types, and prints them as those types write them.
// The table `models` is written beside this file by ../../languages.py.
package main

import (
	"encoding/json"
	"log"
	"os"
)

func main() {
	var answers []struct {
		Model string
		Value json.RawMessage
	}
	file, err := os.ReadFile(os.Args[1])
	if err == nil {
		err = json.Unmarshal(file, &answers)
	}
	if err != nil {
		log.Fatal(err)
	}
	var read []any
	for _, answer := range answers {
		model := models[answer.Model]()
		if err := json.Unmarshal(answer.Value, model); err != nil {
			log.Fatal(answer.Model, ": ", err)
		}
		read = append(read, model)
	}
	if err := json.NewEncoder(os.Stdout).Encode(read); err != nil {
		log.Fatal(err)
	}
}
