package engine

import "sync"

// Budget gives a running job more memory, or refuses with a fault that says what
// would need how much, and what to do instead.
type Budget func(bytes float64, what, instead string) (release func(), err error)

// DrawOn sets the budget of the job that the run belongs to. Without one, Reserve allows anything.
func (r *Run) DrawOn(budget Budget) { r.tenant.budget = budget }

// Reserve claims memory that the job's estimate could not foresee, before it is
// allocated. It is held to the end of the job or, within a piece of a parallel
// loop, to the end of that piece. What is a noun, such as "the projection's 3e9 ties".
func (r *Run) Reserve(bytes float64, what, instead string) error {
	if r.tenant.budget == nil {
		return nil
	}
	release, err := r.tenant.budget(bytes, what, instead)
	if err == nil {
		r.scope.add(release)
	}
	return err
}

// scope holds the reservations of a job or a piece.
type scope struct {
	mutex    sync.Mutex
	releases []func()
}

func (s *scope) add(release func()) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.releases = append(s.releases, release)
}

// end is called once all that ran in the scope has returned.
func (s *scope) end() {
	for _, release := range s.releases {
		release()
	}
	s.releases = nil
}
