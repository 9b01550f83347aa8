package api

import (
	"context"

	"github.com/gridlint/gridlint/cmd/gridlint/internal/picture"
	"github.com/gridlint/gridlint/model"
)

type pictureRequest struct {
	request
	To        string       `json:"to"`
	Size      int          `json:"size"`
	Reveal    bool         `json:"reveal"`
	Solution  bool         `json:"solution"`
	Findings  bool         `json:"findings"`
	Highlight []model.Cell `json:"highlight"`
}

func (s *Service) picture(ctx context.Context, q pictureRequest, send Send) error {
	switch {
	case q.To != "svg" && q.To != "png":
		return badRequest("to must be svg or png.")
	case q.Size != 0 && (q.Size < picture.MinSize || q.Size > maxPictureSize):
		return badRequest("size must be from %d to %d.", picture.MinSize, maxPictureSize)
	case q.NoSpoilers && (q.Solution || q.Reveal):
		return badRequest("no_spoilers cannot go with solution or reveal.")
	}
	scene, err := s.scene(ctx, q)
	if err != nil {
		return err
	}
	if q.To == "svg" {
		send("image/svg+xml", scene.SVG())
	} else {
		send("image/png", scene.PNG(q.Size))
	}
	return nil
}

func (s *Service) scene(ctx context.Context, q pictureRequest) (*picture.Scene, error) {
	examine := s.decode
	if q.Solution || q.Findings {
		examine = s.checked
	}
	p, record, err := examine(ctx, q.request)
	if err != nil {
		return nil, err
	}
	if p == nil {
		return nil, Refusal{statusUnprocessable, record.Summary}
	}
	o := picture.Options{Reveal: q.Reveal, Highlight: q.Highlight}
	if q.Findings {
		o.Highlight = append(o.Highlight, picture.Culprits(record.Report)...)
	}
	if q.Solution {
		answers := picture.Answers(ctx, p, record.Report)
		if len(answers) == 0 {
			return nil, Refusal{statusUnprocessable, "There is no solution to draw: " + record.Summary}
		}
		o.Solution = &answers[0].Solution
	}
	return picture.Compose(p, o), nil
}
